declare module "*/lesson.css" {
  const text: string;
  export default text;
}
